/** The API's shapes, by their names in openapi.yaml: `Api["CachoGame"]`. */
type Api = import("./openapi").components["schemas"];

type Game = Api["Game"];
type Move = Api["CachoMove"] | Api["OichoKabuMove"];
type GameEvent = Api["CachoEvent"] | Api["OichoKabuEvent"];
type Offer = OfferIn<Game>;
type OfferIn<G> = G extends Api["CachoGame"]
  ? Api["CachoOffer"] | Api["CachoAlso"]
  : Api["OichoKabuOffer"] | Api["OichoKabuAlso"];

/** The members of a union that have this `type`. */
type Of<Union, Type> = Extract<Union, { type: Type }>;

/** An event that is ready to send. */
type Stamped<Event = GameEvent> = Event & { id: string; at: string };
