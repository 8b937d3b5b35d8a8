/** An English catalogue's shape with any words in it, so that a translation must have every key and no other. */
export type Translated<English> = English extends string
  ? string
  : English extends (...values: infer Values) => infer Said
    ? (...values: Values) => Translated<Said>
    : { readonly [Key in keyof English]: Translated<English[Key]> };

/** A table that may be asked for any `Key`. Unlike `Partial` alone, it binds translations to the keys that it has. */
export type Sparse<Known, Key extends string> = Known & Partial<Readonly<Record<Key, Known[keyof Known]>>>;
