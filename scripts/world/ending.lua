-- The ending, which each hero is shown once: when the last land's boss falls, and again when the Dreamer does.

local requests = require("rules.requests")
local zones = require("rules.zones")

-- The boss's own death plays first.
local DELAY_SECONDS = 5

---@type table<string, { title: string, text: string }[]>
local ENDINGS = {
  ["base:boundless_celestial_palace"] = {
    {
      title = "The Nine Seals",
      text = "He does not fall so much as lie down. For the first time in forty years the Sovereign "
        .. "sleeps, and he does not dream, and the nine gates swing open on their own weight.",
    },
    {
      title = "The Road Home",
      text = "They come out of the swamp and the mine and the ice, thousands of them, with their bundles. "
        .. "The Merchant sells them back their own doorkeys. The Smith shoes the horses for nothing. The "
        .. "Deserter stands at the last gate and counts them through, and then counts again.",
    },
    {
      title = "The First Night",
      text = "That night a whole people lies down in its own beds, all the poets and the children, and "
        .. "dreams. Far below the throne something turns over, and in the map device a door comes ajar. "
        .. "The Seer has kept your place at the fire.",
    },
  },
  ["base:last_dream"] = {
    {
      title = "Morning",
      text = "It had only ever had other people's dreams. You have given it one of its own, in which it "
        .. "lost, and it wakes from that as anyone does: a little ashamed, and glad of the light. The "
        .. "maps go on. They are only dreams now, and they go down for ever.",
    },
  },
}

exile.declare.event("_ending", { fields = { hero = { holds = "entity" } } })

---@param event { hero: exile.Entity }
local function show_ending(event)
  local hero = event.hero
  if hero.valid and hero.data.ending_due then
    hero:show("base_ending", ENDINGS[hero.data.ending_due])
    hero.data.ending_due = nil
  end
end

exile.on("base:zone_cleared", function(event)
  local zone = event.zone
  for _, hero in
    ipairs(ENDINGS[zone.id] and (zones.is_campaign(zone) or zone.data.is_lair) and zone:heroes() or {})
  do
    hero.data.endings = hero.data.endings or {}
    if not hero.data.endings[zone.id] then
      hero.data.endings[zone.id], hero.data.ending_due = true, zone.id
      exile.after(DELAY_SECONDS, "_ending", { hero = hero })
    end
  end
end)

exile.on("base:_ending", show_ending)
-- A hero who leaves at once gets it at home.
exile.on("hero_entered", show_ending)

requests.on("base_close_ending", function(hero)
  hero:show("base_ending", nil)
end)

exile.on("bot_planning", function(event)
  event.hero:show("base_ending", nil)
end)
