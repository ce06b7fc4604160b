/** The source as a new page has it, with none of its art drawn, and a count of the pictures drawn since. */
async function freshStart() {
  jest.resetModules();
  const { Atlas } = await import('../../src/themes/built-in/atlas');
  const { drawAhead } = Atlas.prototype;
  const pictures = { drawn: 0 };
  Atlas.prototype.drawAhead = function* () {
    for (const pause of drawAhead.call(this)) {
      pictures.drawn++;
      yield pause;
    }
  };
  return {
    pictures,
    ...(await import('../../src/core')),
    ...(await import('../../src/themes/presets')),
    ...(await import('../../src/themes/draw-ahead')),
  };
}

test.each([
  ['rooms', undefined],
  ['town', undefined],
  ['mixed', undefined],
  ['rooms', 'forest'],
])(
  'drawing ahead for %s with the theme %s pauses at each picture, and leaves a painter none',
  async (generator, theme) => {
    const { pictures, generate, drawAhead, builtInThemes, Painter } = await freshStart();
    const level = generate({ generator, seed: 1 });
    const pauses = [...drawAhead(level, theme, builtInThemes)].length;
    expect(pauses).toBeGreaterThan(50);
    const painter = new Painter(level, theme);
    for (const entity of level.entities) if (entity.kind !== 'door') painter.spriteOf(entity);
    expect(pictures.drawn).toBe(pauses);
  },
);
