declare module "*.po" {
  const catalogue: import("./fill").Catalogue;
  export default catalogue;
}
