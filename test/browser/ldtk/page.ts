// Runs in the browser: all that the page for Tiled has, and the LDtk entry.
import * as Ldtk from '../../../src/ldtk';
import { ruinsImage } from '../../ldtk/ruins';
import '../tiled/page';

Object.assign(window, { Ldtk, ruinsPixels: ruinsImage() });
