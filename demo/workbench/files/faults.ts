import { messageOf } from '../../common/dom';

/** The message of what an attempt throws, if it does. */
export function faultOf(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** For a message that stands beside the name of its file. */
export const withoutPieceName = (message: string): string => message.replace(/^Prefab ".*?": /, '');
