-- Those who keep the hideout.

---@param id string
---@param name string
---@param words string
local function define(id, name, words)
  exile.define.prop(id, {
    name = name,
    model = id,
    radius = 0.35,
    npc = true,
    landmark = "#e8dfcc",
    prompt = "Talk",
    on_use = function(person, hero)
      hero:offer(person, { title = name, text = words, portrait = id, choices = {} })
    end,
  })
end

define(
  "seer",
  "The Seer",
  "The golden gate leads where you are needed. Slay what roams there, and the seal will break."
)
define(
  "smith",
  "The Smith",
  "Every relic blade you bring home hones your own. Plate does the same for your hide."
)
define(
  "merchant",
  "The Merchant",
  "Bosses hoard maps. Feed one to the device, and you have six portals to spend."
)
