// @ts-check

import { useEffect } from "../vendor/htm-preact.js";
import { useHistoryState } from "./navigation.js";
import { anyGame, useFetch } from "./use-fetch.js";

/** @typedef {{ limit: number, cursor?: string }} Paging */

const STEP = 25;
const MAX_LIMIT = 500;

/**
 * Works like `useFetch` for the start of a list that follows the games. `showMore` lengthens it, and Back keeps that.
 * @template {{ items: unknown[], next_cursor: string | null }} Page
 * @param {string} name Of the list, among those on its page.
 * @param {(paging: Paging) => Promise<Page>} loadPage
 * @param {unknown[]} inputs
 */
export function usePages(name, loadPage, inputs) {
  const [count, setCount] = useHistoryState(name, STEP);
  const fetched = useFetch(load, inputs, anyGame);
  useEffect(() => void (fetched.value && fetched.refresh()), [count]);

  async function load() {
    let all = await loadPage({ limit: Math.min(MAX_LIMIT, count) });
    while (all.next_cursor && all.items.length < count) {
      const page = await loadPage({ limit: Math.min(MAX_LIMIT, count - all.items.length), cursor: all.next_cursor });
      all = { ...page, items: [...all.items, ...page.items] };
    }
    return all;
  }

  return { ...fetched, showMore: () => setCount(count + STEP) };
}
