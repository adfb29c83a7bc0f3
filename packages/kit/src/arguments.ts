/** JavaScript drops an argument too many in silence, where Java would refuse it or use it. */
export function refuseExtra(name: string, takes: string): never {
  throw new TypeError(`${name} takes ${takes}, and was given more.`);
}
