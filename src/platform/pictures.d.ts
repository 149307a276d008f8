// A PNG file in a game's folder can be imported. The build turns it into a sprite of at most 16 colours.

declare module "*.png" {
  const sprite: import("./sprite").Sprite;
  export default sprite;
}

declare module "*.PNG" {
  const sprite: import("./sprite").Sprite;
  export default sprite;
}
