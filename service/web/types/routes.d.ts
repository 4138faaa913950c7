/**
 * What each route takes and returns, looked up in openapi.yaml by its method and its path without `/v1`. A path may be
 * a template such as `/games/${id}`. It needs a const type if it is kept in a variable.
 */
type Paths = import("./openapi").paths;
type Method = "GET" | "POST" | "PATCH" | "DELETE";

type Segment<S> = S extends `{${string}}` ? string : S;
type Segments<P> = P extends `${infer Head}/${infer Rest}` ? [Segment<Head>, ...Segments<Rest>] : [Segment<P>];
type Operation<M extends Method, P extends string> = P extends unknown
  ? {
      [R in keyof Paths]: Segments<`/v1${P}`> extends Segments<R> ? NonNullable<Paths[R][Lowercase<M>]> : never;
    }[keyof Paths]
  : never;

/** The path itself if the API has such a route. Otherwise it is a message, which the checker then shows. */
type ApiPath<M extends Method, P extends string> = P extends unknown
  ? [Operation<M, P>] extends [never]
    ? `No route for ${M} ${P}`
    : P
  : never;

/** Drops `Unknown`, which stands for the types of later releases. The pages come with the service, so they know all. */
type Known<T> = T extends unknown ? (keyof T extends "type" ? never : T) : never;
type WithKnownItems<T> = T extends { items: (infer Item)[] } ? Omit<T, "items"> & { items: Known<Item>[] } : T;

type JsonOf<T> = T extends { content: { "application/json": infer Json } } ? Json : never;
type ReplyOf<O> = O extends { responses: infer R } ? JsonOf<R[keyof R & (200 | 201)]> : never;
type BodyOf<O> = O extends { requestBody: infer B }
  ? [JsonOf<B>] extends [never]
    ? FormData
    : JsonOf<B>
  : O extends { requestBody?: infer B }
    ? JsonOf<B> | undefined
    : undefined;
type QueryOf<O> = O extends { parameters: { query?: infer Q } } ? { [K in keyof Q]?: Q[K] | "" | false | null } : never;

type Reply<M extends Method, P extends string> = WithKnownItems<ReplyOf<Operation<M, P>>>;
type RequestBody<M extends Method, P extends string> = BodyOf<Operation<M, P>>;
/** Empty values are left out of the query string. */
type Query<M extends Method, P extends string> = QueryOf<Operation<M, P>>;
/** One item of a route that is read in pages. */
type PageItem<P extends string> =
  Reply<"GET", P> extends { items: (infer Item)[]; next_cursor: unknown } ? Item : never;
