declare module "virtual:words" {
  type Fetch<Module> = () => Promise<Module>;
  export const lobbyWords: Record<
    import("../../shared/language.ts").Language,
    Fetch<{ readonly others: Readonly<Record<string, Fetch<object>>> }>
  >;
}
