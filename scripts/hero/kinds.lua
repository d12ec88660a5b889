-- The kinds `style` and `appearance`, and the fields of a hero's skills.

local modifiers = require("lib.modifiers")

exile.declare.kind("style", {
  doc = "A class, and a family of weapons and skills. A hero keeps its class, and can use the skills of the weapon in hand.",
  fields = modifiers.with_fields({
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
    any_weapon = { doc = "Whether its skills work with every weapon.", holds = "boolean", default = false },
    gear = {
      doc = "What a new hero of the class wears beside the weapon.",
      holds = "list",
      each = { holds = "id", of = "item" },
      default = {},
    },
    pool = {
      doc = "The class's own resource, which the screen shows.",
      holds = "id",
      of = "pool",
      optional = true,
    },
  }),
})

exile.declare.field("pool", "color", { doc = "The colour of its bar.", holds = "color", default = "#e3c27e" })
exile.declare.field("pool", "about", { doc = "How it works, for players.", holds = "text", default = "" })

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

exile.declare.field("skill", "style", {
  doc = "Its family. Heroes can choose a skill that has one, and a `slot` or an `about`.",
  holds = "id",
  of = "style",
  optional = true,
})
exile.declare.field("skill", "slot", {
  doc = "The slot that it fills until the player chooses, if it is its style's first to unlock for that slot.",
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

exile.declare.field("skill", "hits", {
  doc = "How many times one use deals its `damage` to an enemy, on average. Only estimates read it.",
  holds = "number",
  min = 0,
  default = 1,
})
