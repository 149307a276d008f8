/** What the user may choose about a build. Each is named after its option on the command line. */
export interface BuildOptions {
  board?: string;
  start?: string;
  games?: string;
  picture?: string;
  hardwareCheck?: boolean;
}
