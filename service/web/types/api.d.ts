/** The API's shapes, by their names in openapi.yaml: `Api["CachoGame"]`. */
type Api = import("./openapi").components["schemas"];
