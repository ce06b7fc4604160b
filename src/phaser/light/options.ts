export interface LightOptions {
  ambient?: number;
}
