#!/usr/bin/env node
// The desktop code runs from its TypeScript source, so an install needs no build step.
import { register } from "tsx/esm/api";

register({ tsconfig: false });
await import("./main.ts");
