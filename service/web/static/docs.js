SwaggerUIBundle({ url: "/openapi.yaml", dom_id: "#docs", validatorUrl: null, defaultModelsExpandDepth: 0 });
