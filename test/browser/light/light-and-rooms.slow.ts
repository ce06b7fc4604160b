import { onPhaser } from '../support/one-phaser';
import { lightTests } from './light';
import { roomCameraTests } from './room-camera';
import { roomMapTests } from './room-map';

onPhaser(3, (tab) => {
  describe('light', () => lightTests(tab));
  describe('the camera for rooms', () => roomCameraTests(tab));
  describe('the map of rooms', () => roomMapTests(tab));
});
