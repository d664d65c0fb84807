import axe from 'axe-core';
import type { Frame, Page } from 'playwright-core';

/** axe's serious and critical findings on a screen, a line each. */
export async function seriousFindings(screen: Page | Frame) {
  await screen.evaluate(axe.source);
  const { violations } = await screen.evaluate<axe.AxeResults>('axe.run()');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
