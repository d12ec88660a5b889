-- The kinds and fields of the endgame.

exile.declare.kind("atlas_map", {
  doc = "A place on the atlas. A hero who clears it with a map of its tier or higher gains an atlas point.",
  fields = {
    zone = { doc = "Where it leads. It needs no level.", holds = "id", of = "zone" },
    tier = { doc = "The lowest tier that completes it.", holds = "integer", min = 1, max = 100 },
    at = { doc = "Its place on the atlas, from 0, 0 at the top left to 1, 1.", holds = "point" },
    links = {
      doc = "Its neighbours; naming a link at one end is enough. It can be reached once one is complete, or if it names none.",
      holds = "list",
      each = { holds = "id", of = "atlas_map" },
      default = {},
    },
    hazard = { doc = "What strikes at heroes in it.", holds = "id", of = "hazard", optional = true },
  },
})

exile.declare.kind("atlas_passive", {
  doc = "A node of the atlas tree. It changes the maps that its hero opens.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    stats = {
      doc = "What it adds to those maps' stats.",
      holds = "map",
      of = "stat",
      each = { holds = "number" },
    },
    at = { doc = "Its place in the tree, from 0, 0 at the top left to 1, 1.", holds = "point" },
    links = {
      doc = "Its neighbours, as for an `atlas_map`. One that names none is a root.",
      holds = "list",
      each = { holds = "id", of = "atlas_passive" },
      default = {},
    },
    icon = {
      doc = "The model whose icon stands for it, which also makes it large.",
      holds = "id",
      of = "model",
      optional = true,
    },
    color = { doc = "The colour of its branch.", holds = "color", default = "#e3c27e" },
  },
})

exile.declare.field("item", "opens", {
  doc = "Makes it a key to a boss's lair, for the map device.",
  holds = "record",
  optional = true,
  fields = {
    zone = { doc = "The lair.", holds = "id", of = "zone" },
    tier = {
      doc = "Its tier; else the highest that the hero has cleared, up to 16.",
      holds = "integer",
      min = 1,
      max = 600,
      optional = true,
    },
    cost = {
      doc = "What the device takes.",
      holds = "map",
      of = "item",
      each = { holds = "integer", min = 1, max = 1e6 },
    },
  },
})

exile.declare.event("map_opened", {
  doc = "A map has been opened, and its zone has its packs. A league puts its events in it now.",
  fields = {
    zone = { doc = "The new instance.", holds = "zone" },
    hero = { doc = "Who opened it.", holds = "entity" },
  },
})
