-- The kinds `style`, `appearance` and `passive`, and the fields of a hero's skills.

exile.declare.kind("style", {
  doc = "A way of fighting. A hero has that of the weapon in hand, and a new one chooses a first weapon by it.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    about = { doc = "A sentence for one who chooses.", holds = "text" },
    order = { doc = "Its place among the others. The first is the default.", holds = "number", default = 100 },
    weapon = { doc = "What a new hero holds.", holds = "id", of = "item" },
    stance = { doc = "The effect that shows its weapon on the hero.", holds = "id", of = "effect" },
    look = {
      doc = "The effect whose `attachments` are its hair and clothes; nil for those of the default style.",
      holds = "id",
      of = "effect",
      optional = true,
    },
    boost = { doc = "The stat that raises the damage of its skills, in percent.", holds = "id", of = "stat" },
  },
})

exile.declare.kind("appearance", {
  doc = "A body or a colour that a player can choose for a new hero.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    feature = {
      doc = "What it is a choice of. A hero has one appearance for each.",
      holds = "choice",
      choices = { "body", "cloth", "skin", "hair" },
    },
    order = {
      doc = "Its place among those of its feature. The first is the default.",
      holds = "number",
      default = 100,
    },
    swatch = {
      doc = "The colour of its button. A body's button shows its name.",
      holds = "color",
      optional = true,
    },
    look = {
      doc = "The effect whose `colors` or `attachments` show it.",
      holds = "id",
      of = "effect",
      optional = true,
    },
    replaces = {
      doc = "The looks that the hero wears in place of these looks of styles and items.",
      holds = "map",
      of = "effect",
      each = { holds = "id", of = "effect" },
      default = {},
    },
  },
})

exile.declare.field(
  "skill",
  "style",
  { doc = "Whose it is, if a hero's.", holds = "id", of = "style", optional = true }
)
exile.declare.field("skill", "slot", {
  doc = "Where a hero of its style can have it. Of those for one slot, the player picks one.",
  holds = "integer",
  min = 1,
  max = 5,
  optional = true,
})
exile.declare.field(
  "skill",
  "level",
  { doc = "The level that unlocks it.", holds = "integer", min = 1, default = 1 }
)
exile.declare.field("skill", "about", { doc = "What it does, for players.", holds = "text", default = "" })

exile.declare.kind("passive", {
  doc = "A node of the passive tree.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    at = { doc = "Its place, within 1 of the tree's middle.", holds = "point" },
    links = {
      doc = "Its neighbours; naming a link at one end is enough. One that names none can always be taken.",
      holds = "list",
      each = { holds = "id", of = "passive" },
      default = {},
    },
    stats = { doc = "What it gives.", holds = "map", of = "stat", each = { holds = "number" } },
    rank = {
      doc = "How large it shows.",
      holds = "choice",
      choices = { "minor", "notable", "keystone" },
      default = "minor",
    },
    color = { doc = "The colour of its branch.", holds = "color", default = "#e3c27e" },
  },
})
