// Decides which calls may draw on their check's reserve.
//
// A reserve lets slow but right code finish. To use one up takes about a second, and an endless loop
// would do so again in every check that reaches it. So code that has used one up gets no other.

export class Reserves {
  /** For each reserve that was used up, the units that had run. */
  private readonly drained: string[][] = [];

  noteDrained(units: string[]): void {
    this.drained.push([...units]);
  }

  /** False once all the units have run that had when some reserve was used up. */
  allows(units: string[]): boolean {
    return !this.drained.some((earlier) =>
      earlier.length === 0 ? units.length === 0 : earlier.every((unit) => units.includes(unit)),
    );
  }
}
