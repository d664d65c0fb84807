/** What a game page is asked to do when it opens. */
export type GameRequest =
  /** Today's plan from its next step, going from drill to drill. */
  | { readonly kind: 'plan' }
  | { readonly kind: 'drill'; readonly drill: string }
  /** The review and replay of a stored run: the player's own or a shared one. */
  | { readonly kind: 'review'; readonly runId: string }
  /** A stored run's drill and rule set, with that run as the ghost. */
  | { readonly kind: 'race'; readonly runId: string };
