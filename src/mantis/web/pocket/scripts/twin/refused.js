/** Why the twin says no. Its kind and facts are those of the sentence that the server would send. */
export class Refused extends Error {
  /** @param {string} kind such as `seats.full` @param {Record<string, string | number>} facts */
  constructor(kind, facts = {}) {
    super(kind);
    this.kind = kind;
    this.facts = facts;
  }
}
