/** Something that the user can put right. It is printed without a stack trace. */
export class Failure extends Error {}

export async function reportingFailure(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
