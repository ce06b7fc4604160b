import { Artwork } from '../../themes/artwork';

/** The part that shows the tiles that an artist painted on a piece. It comes with whatever places pieces. */
export const painted = { name: 'painted', Artwork };
