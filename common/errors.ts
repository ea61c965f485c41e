/** A failure that the user can mend. It is printed as it stands, with no stack trace. */
export class UserError extends Error {
  constructor(problem: string, fix: string) {
    super(`${problem}\n${fix}`);
    this.name = 'UserError';
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Node 20 has no name for EDQUOT, only its number. */
export function isDiskFull(error: unknown): boolean {
  const { code, errno } = error as NodeJS.ErrnoException;
  return ['ENOSPC', 'EDQUOT', 'SQLITE_FULL'].includes(code ?? '') || errno === -122;
}

/** Runs `work`, and puts `place` before the message of a UserError that it throws. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) error.message = `${place}: ${error.message}`;
    throw error;
  }
}
