/** The setting that holds the id of a product's counterpart in Polar. */
export const productSetting = <Product extends string>(product: Product) =>
  `POLAR_PRODUCT_${product.toUpperCase() as Uppercase<Product>}` as const
