-- The kind `quest`.

---@param doc string
---@param signature string
---@return exile.FieldSpec
local function rule(doc, signature)
  return { doc = doc, holds = "function", signature = signature, optional = true }
end

exile.declare.kind("quest", {
  doc = "One step of the campaign. Quests follow each other by the levels of their zones, and those of one zone run together.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    zone = {
      doc = "The zone to clear. It must have a level, or belong to a land.",
      holds = "id",
      of = "zone",
    },
    giver = {
      doc = "Who tells of it: any prop. One that no rule has placed comes to the hideout.",
      holds = "id",
      of = "prop",
    },
    briefing = { doc = "What the giver says before.", holds = "text" },
    thanks = { doc = "And afterwards.", holds = "text" },
    items = {
      doc = "The reward, and how many of each.",
      holds = "map",
      of = "item",
      each = { holds = "integer", min = 1, max = 1e6 },
      default = {},
    },
    points = { doc = "The passive points that it gives.", holds = "integer", min = 0, max = 100, default = 0 },
    optional = {
      doc = "Whether the campaign goes on without it. It is offered once its zone's level is open.",
      holds = "boolean",
      default = false,
    },
    is_done = rule(
      "Completes it by saying true, in place of clearing its zone. It is asked twice a second once the quest has begun.",
      "fun(hero: exile.Entity): boolean"
    ),
    objective = rule("What the log says is left to do.", "fun(hero: exile.Entity): string"),
    on_begin = rule("Called as the hero takes it on, or sets out for its zone.", "fun(hero: exile.Entity)"),
    on_reward = rule("Called as the hero takes the reward.", "fun(hero: exile.Entity)"),
  },
})
