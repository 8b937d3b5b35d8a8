declare module "zzfx" {
  export const ZZFX: {
    readonly volume: number;
    readonly sampleRate: number;
    readonly audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
  };
}
