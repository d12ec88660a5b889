// The build makes this module from the result of tools/editor_data.js.

declare module "editor-data" {
  const data: { api: import("./data_types").Api; examples: import("./data_types").Example[] };
  export default data;
}
