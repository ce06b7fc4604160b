import { parseXml, XmlElement } from '@rgrove/parse-xml';

type Node = Record<string, unknown>;

/** The lists of Tiled's JSON, by the XML element that adds to each. */
const LISTS = new Map(
  Object.entries({
    layer: 'layers',
    objectgroup: 'layers',
    group: 'layers',
    object: 'objects',
    chunk: 'chunks',
    tile: 'tiles',
    wangcolor: 'colors',
    wangtile: 'wangtiles',
    tileset: 'tilesets',
  }),
);
const LAYER_TYPES = new Map(Object.entries({ layer: 'tilelayer', objectgroup: 'objectgroup', group: 'group' }));
const WRAPPED_LISTS = ['properties', 'wangsets', 'animation'];

/** A map, tileset or template in XML, reshaped as Tiled writes it in JSON. Numbers stay text. */
export function jsonOfXml(text: string): Node {
  const root = parseXml(text).root!;
  const node: Node = { ...convert(root), type: root.name };
  if (root.name !== 'template') return node;
  return {
    ...node,
    object: (node.objects as Node[] | undefined)?.[0],
    tileset: (node.tilesets as Node[] | undefined)?.[0],
  };
}

function convert(element: XmlElement): Node {
  const node: Node = { ...element.attributes };
  const children = childrenOf(element);
  for (const child of children) {
    const { name, attributes } = child;
    const list = LISTS.get(name);
    if (list) ((node[list] ??= []) as Node[]).push(convert(child));
    else if (WRAPPED_LISTS.includes(name)) node[name] = childrenOf(child).map(convert);
    else if (name === 'data') Object.assign(node, convert(child));
    else if (name === 'image') {
      const { source, width, height, trans } = attributes;
      Object.assign(node, { image: source, imagewidth: width, imageheight: height, transparentcolor: trans });
    } else if (name === 'polygon' || name === 'polyline') {
      const pairs = attributes.points?.trim().split(/\s+/);
      node[name] = pairs?.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
    } else node[name] = { ...attributes };
  }
  if (LAYER_TYPES.has(element.name)) node.type = LAYER_TYPES.get(element.name);
  if (element.name === 'wangtile') node.wangid = element.attributes.wangid?.split(',');
  if (element.name === 'property') node.value = valueOf(element, node.properties as Node[] | undefined);
  if ((element.name === 'data' || element.name === 'chunk') && !node.chunks) {
    node.data = node.tiles ? (node.tiles as Node[]).map(({ gid = 0 }) => Number(gid)) : element.text;
  }
  return node;
}

function valueOf(element: XmlElement, members: Node[] = []): unknown {
  const { type, value = element.text } = element.attributes;
  if (type === 'class') return Object.fromEntries(members.map((member) => [member.name, member.value]));
  if (type === 'bool') return value === 'true';
  return type === 'int' || type === 'float' || type === 'object' ? Number(value) : value;
}

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}
