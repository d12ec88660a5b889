mod meshes;
mod models;
mod poses;
mod sprites;
