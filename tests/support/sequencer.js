import { BaseSequencer } from "vitest/node";

const LONGEST = /browser\/(screens|others|hosts|files)\.test\.js$/;

/** The longest files start first, so that none is left running alone at the end. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => LONGEST.test(moduleId);
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}
