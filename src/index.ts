export * from './core';
export * from './phaser';
export * from './themes';
