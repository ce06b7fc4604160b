import { Random } from '../../../src/core';
import { BucketQueue } from '../../../src/core/base/bucket-queue';

test('a bucket queue gives the least priority first and the latest among equals, also after it is cleared', () => {
  const random = new Random(1);
  const queue = new BucketQueue();
  let waiting = [];
  for (let item = 0; item < 5000; item++) {
    if (random.chance(0.01)) {
      queue.clear();
      waiting = [];
    } else if (waiting.length > 0 && random.chance(0.4)) {
      waiting.sort((a, b) => a.priority - b.priority || b.item - a.item);
      expect(queue.pop()).toBe(waiting.shift().item);
    } else {
      const priority = random.int(0, 30);
      queue.push(item, priority);
      waiting.push({ item, priority });
    }
    expect(queue.size).toBe(waiting.length);
  }
});
