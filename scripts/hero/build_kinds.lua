-- The kinds that a build is made of beside skills and gear: `passive`, `support`, `socket`, `mastery` and `boon`.

local modifiers = require("lib.modifiers")
local powers = require("combat.powers")

local NAME = { doc = "What players read.", holds = "text" }
local ICON = { doc = "The model whose icon stands for it.", holds = "id", of = "model", optional = true }
local ORDER = { doc = "Its place among the others.", holds = "number", default = 100 }

---@param doc string
---@return exile.FieldSpec
local function tags_field(doc)
  return { doc = doc, holds = "list", each = { holds = "text" }, default = {} }
end

exile.declare.kind("passive", {
  doc = "A node of the passive tree.",
  fields = modifiers.with_fields({
    name = NAME,
    icon = { doc = "Replaces the icon of its first stat.", holds = "id", of = "model", optional = true },
    at = { doc = "Its place. The tree's middle is at 0, 0, and its rim about 2 away.", holds = "point" },
    links = {
      doc = "Its neighbours; naming a link at one end is enough. One that names none is a root, where a path can begin.",
      holds = "list",
      each = { holds = "id", of = "passive" },
      default = {},
    },
    style = {
      doc = "Makes it the root of this class alone, whatever its links. Others reach it through those.",
      holds = "id",
      of = "style",
      optional = true,
    },
    rank = {
      doc = "How large it shows.",
      holds = "choice",
      choices = { "minor", "notable", "keystone" },
      default = "minor",
    },
    color = { doc = "The colour of its branch.", holds = "color", default = "#e3c27e" },
  }),
})

exile.declare.kind("support", {
  doc = "Something that drops, and changes the skill in whose socket it sits. What it gives counts only for that skill.",
  fields = modifiers.with_fields({
    name = NAME,
    about = { doc = "What its `power` does, for players.", holds = "text", default = "" },
    icon = ICON,
    color = { doc = "The colour of its label and its socket.", holds = "color", default = "#7fe0d0" },
    level = { doc = "The level that a hero needs for it.", holds = "integer", min = 1, default = 1 },
    weight = { doc = "How often it drops, against the others.", holds = "number", min = 0, default = 1 },
    needs = tags_field(
      'The tags that a skill must all have. Here a skill also has "hit", "cooldown" and "mana" where they fit.'
    ),
    needs_one = tags_field("A skill must have one of these, if any are given."),
    excludes = tags_field("A skill must have none of these."),
    power = powers.field("Its rule, which is called for the moments of its skill. `amount` is 1.", true),
  }),
})

exile.declare.kind("socket", {
  doc = "A place for one support, which each of a hero's skills has.",
  fields = {
    level = { doc = "The hero's level that opens it.", holds = "integer", min = 1, default = 1 },
  },
})

exile.declare.kind("mastery", {
  doc = "A calling of a class. A hero chooses one at the balance's `mastery_level`.",
  fields = modifiers.with_fields({
    name = NAME,
    about = { doc = "A sentence for one who chooses.", holds = "text" },
    style = { doc = "Its class.", holds = "id", of = "style" },
    icon = ICON,
    order = ORDER,
  }),
})

exile.declare.kind("boon", {
  doc = "A gift of a mastery. A hero chooses one at each of the balance's `boon_levels`.",
  fields = modifiers.with_fields({
    name = NAME,
    mastery = { doc = "Whose it is.", holds = "id", of = "mastery" },
    icon = ICON,
    order = ORDER,
  }),
})

exile.define.socket("first", { level = 2 })
exile.define.socket("second", { level = 7 })
exile.define.socket("third", { level = 18 })
