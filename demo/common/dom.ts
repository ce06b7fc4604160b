/** A new element. Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function byId<Found extends Element = HTMLElement>(id: string): Found {
  return document.querySelector<Found>(`#${id}`)!;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
