/** What an import guessed or left out. Each remark is made once, with the names that it applies to. */
export class Notes {
  readonly faults = new Set<string>();
  private readonly remarks = {
    guessed: new Map<string, Set<string>>(),
    leftOut: new Map<string, Set<string>>(),
  };

  guess(remark: string, name?: string): void {
    this.add(this.remarks.guessed, remark, name);
  }

  leaveOut(remark: string, name?: string): void {
    this.add(this.remarks.leftOut, remark, name);
  }

  /** Something in Naev's files that could not be read. */
  fault(message: string): void {
    this.faults.add(message);
  }

  list(kind: 'guessed' | 'leftOut'): string[] {
    return [...this.remarks[kind]].map(([remark, names]) =>
      names.size > 0 ? `${remark}: ${[...names].join(', ')}.` : `${remark}.`,
    );
  }

  private add(remarks: Map<string, Set<string>>, remark: string, name?: string): void {
    const names = remarks.get(remark) ?? new Set();
    remarks.set(remark, name === undefined ? names : names.add(name));
  }
}
