export * from './core';
export * from './phaser';
export * from './store';
export * from './themes';
