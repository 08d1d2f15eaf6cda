// A browser's translator swaps text nodes for <font> elements. React still holds the text nodes, so its next change
// there would throw, or go unseen. So an element gets its own children back just before React changes it, and the
// translator then translates it again.

/** The children of each translated element, as React left them. */
const originals = new WeakMap<Node, Node[]>();

function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function restore(parent: Node): void {
  const children = originals.get(parent);
  if (!children) return;
  originals.delete(parent);
  for (const child of Array.from(parent.childNodes)) if (!children.includes(child)) child.remove();
  // A child that is in its place is not moved, since a field would lose its focus.
  for (const [index, child] of children.entries()) {
    const inItsPlace = parent.childNodes[index] ?? null;
    if (inItsPlace !== child) parent.insertBefore(child, inItsPlace);
  }
}

function restoreBeforeSetting(node: Node, property: 'nodeValue' | 'textContent', parent: Node): void {
  Object.defineProperty(node, property, {
    configurable: true,
    get: () => Reflect.get(Node.prototype, property, node),
    set(value: string) {
      restore(parent);
      Reflect.set(Node.prototype, property, value, node);
    },
  });
}

function guard(parent: Node, children: Node[]): void {
  originals.set(parent, children);
  restoreBeforeSetting(parent, 'textContent', parent);
  for (const child of children) if (child instanceof Text) restoreBeforeSetting(child, 'nodeValue', parent);
  for (const method of ['appendChild', 'insertBefore', 'removeChild'] as const) {
    parent[method] = (...nodes: unknown[]) => {
      restore(parent);
      return Reflect.apply(Reflect.get(Node.prototype, method), parent, nodes);
    };
  }
}

export function surviveTranslation(root: Node): void {
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (originals.has(target) || ![...addedNodes].some(({ nodeName }) => nodeName === 'FONT')) continue;
      const ofTarget = changes.filter((change) => change.target === target);
      guard(target, childrenBefore(target, ofTarget));
    }
  }).observe(root, { childList: true, subtree: true });
}
