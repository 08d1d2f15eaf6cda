// A package of their own, because the federation plugin never shares an import made inside the shared package.
export * from '@filmhold/web-singletons';
