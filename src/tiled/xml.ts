import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { Allowance } from './allowance';

type Node = Record<string, unknown>;

/** The lists of Tiled's JSON, by the XML element that adds to each. */
const LISTS = new Map(
  Object.entries({
    layer: 'layers',
    objectgroup: 'layers',
    imagelayer: 'layers',
    group: 'layers',
    object: 'objects',
    chunk: 'chunks',
    tile: 'tiles',
    item: 'items',
    wangcolor: 'colors',
    wangtile: 'wangtiles',
    tileset: 'tilesets',
  }),
);
const WRAPPED_LISTS = ['properties', 'wangsets', 'animation'];

/** A map, tileset or template in XML, reshaped as Tiled writes it in JSON. Numbers stay text. */
export function jsonOfXml(text: string, allowance: Allowance): Node {
  const root = parseXml(text).root!;
  const node: Node = { ...convert(root, allowance), type: root.name };
  if (root.name !== 'template') return node;
  return {
    ...node,
    object: (node.objects as Node[] | undefined)?.[0],
    tileset: (node.tilesets as Node[] | undefined)?.[0],
  };
}

function convert(element: XmlElement, allowance: Allowance): Node {
  const node: Node = { ...element.attributes };
  const children = childrenOf(element);
  const inner = (child: XmlElement): Node => convert(child, allowance);
  for (const child of children) {
    const { name, attributes } = child;
    const list = LISTS.get(name);
    if (name === 'objectgroup' && element.name === 'tile') node.objectgroup = inner(child);
    else if (list) ((node[list] ??= []) as Node[]).push(inner(child));
    else if (WRAPPED_LISTS.includes(name)) node[name] = childrenOf(child).map(inner);
    else if (name === 'data') Object.assign(node, inner(child));
    else if (name === 'text') node.text = { ...attributes, text: child.text };
    else if (name === 'image') {
      const { source, width, height, trans } = attributes;
      Object.assign(node, { image: source, imagewidth: width, imageheight: height, transparentcolor: trans });
      node.embedsImage = childrenOf(child).length > 0;
    } else if (name === 'polygon' || name === 'polyline') node[name] = pointsOf(attributes.points ?? '', allowance);
    else node[name] = { ...attributes };
  }
  if (LISTS.get(element.name) === 'layers') node.type = element.name === 'layer' ? 'tilelayer' : element.name;
  if (element.name === 'wangtile') node.wangid = element.attributes.wangid?.split(',', 9);
  if (element.name === 'property' || element.name === 'item') node.value = valueOf(element, node);
  if ((element.name === 'data' || element.name === 'chunk') && !node.chunks) {
    const isListed = node.tiles !== undefined;
    // An empty layer of an infinite map has no chunks.
    if (isListed || element.text.trim())
      node.data = isListed ? (node.tiles as Node[]).map(({ gid = 0 }) => Number(gid)) : element.text;
  }
  return node;
}

function pointsOf(text: string, allowance: Allowance): Node[] {
  return Array.from(text.matchAll(/\S+/g), ([pair]) => {
    allowance.spend(1, 'points of shapes');
    const [x, y] = pair.split(',', 2);
    return { x, y };
  });
}

function valueOf(element: XmlElement, { properties = [], items = [] }: Node): unknown {
  const { type, value = element.text } = element.attributes;
  if (type === 'class') return properties;
  if (type === 'list') return items;
  if (type === 'bool') return value === 'true';
  return type === 'int' || type === 'float' || type === 'object' ? Number(value) : value;
}

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}
