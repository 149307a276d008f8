import { encodeRecord, LOG_HEADER } from "../../toolchain/formats/save-log.ts";

/** The spare file that the firmware writes as it rolls the save log over. */
export function encodeSpare(records) {
  const payload = Buffer.concat([LOG_HEADER, ...records.map(encodeRecord)]);
  return encodeRecord({ slot: 0, version: 0, payload });
}
