// @ts-check

/** @type {<T>(items: T[], index: number) => T[]} */
export const without = (items, index) => items.filter((_, each) => each !== index);

/** @type {<T>(items: T[], index: number, item: T) => T[]} */
export const replaced = (items, index, item) => items.map((old, each) => (each === index ? item : old));

/** @type {<T>(items: T[], item: T) => T[]} */
export const toggled = (items, item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

/** Returns the list with that item one place earlier. @type {<T>(items: T[], index: number) => T[]} */
export const movedUp = (items, index) => replaced(replaced(items, index, items[index - 1]), index - 1, items[index]);

/** @type {(one: unknown, other: unknown) => boolean} */
export function isEqual(one, other) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  return Object.keys({ ...one, ...other }).every((name) => isEqual(Reflect.get(one, name), Reflect.get(other, name)));
}
