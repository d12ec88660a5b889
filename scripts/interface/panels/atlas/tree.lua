-- The atlas tree. A first click selects a node, and a second takes it.

local cards = require("interface.cards")
local chart = require("interface.chart")
local defs = require("lib.defs")
local draw_details = require("interface.panels.atlas.details")
local graph = require("atlas.graph")
local layout = require("interface.kit.layout")
local lazy = require("lib.lazy")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")

---@type fun(): exile.AtlasPassive[]
local nodes = lazy(function()
  return defs.list("atlas_passive")
end)

---@type string?
local selected_id = nil

---@param atlas base.Atlas
---@param node exile.AtlasPassive
---@return boolean
local function can_take(atlas, node)
  return not atlas.taken[node.id]
    and atlas.points > 0
    and graph.is_reachable("atlas_passive", node, atlas.taken)
end

---@param atlas base.Atlas
---@param node exile.AtlasPassive
---@param at exile.Point
---@param size number
local function draw_node(atlas, node, at, size)
  local is_taken, is_open = atlas.taken[node.id], can_take(atlas, node)
  size = node.icon and size * 1.5 or size
  if is_taken or is_open or node.id == selected_id then
    chart.glow(
      at,
      size * 0.9,
      node.id == selected_id and "#ffffffc0" or theme.with_alpha(node.color, is_taken and 0.7 or 0.4)
    )
  end
  ui.picture({
    model = "skin_gem",
    x = at.x,
    y = at.y,
    size = size * 0.62,
    color = is_taken and node.color or theme.mix("#14101a", node.color, 0.4),
  })
  if node.icon then
    ui.picture({ model = node.icon, x = at.x, y = at.y, size = size * 0.55 })
  end
  local setting = node.icon and "skin_node_notable" or "skin_node_minor"
  ui.picture({ model = setting, x = at.x, y = at.y, size = size, color = is_taken and "#ffe0a0" or "#a09488" })
end

---@param node exile.AtlasPassive?
---@return base.Card
local function card_of(node)
  if not node then
    return {
      { text = "Atlas tree" },
      {
        text = "It changes what your maps hold. Each completed place and each lair gives a point, and a refund is free.",
      },
    }
  end
  local card = { { text = node.name, color = node.color } }
  cards.add_grants(card, { stats = node.stats })
  return card
end

---@param atlas base.Atlas
---@param box base.Box
return function(atlas, box)
  local sheet, side = chart.split(box, 190)
  local size = math.floor(math.min(sheet.width, sheet.height) / 15)
  local room = layout.inset(layout.centered(sheet.height * 1.5, sheet.width * 1.3, sheet), size + 6)
  local positions = {}
  skin.inset(sheet)
  for index, node in ipairs(nodes()) do
    positions[index] = chart.position(room, node.at)
    for _, other in ipairs(node.links) do
      local is_taken = atlas.taken[node.id] and atlas.taken[other]
      local to = chart.position(room, exile.get.atlas_passive(other).at)
      ui.line({
        from = positions[index],
        to = to,
        width = is_taken and 3 or 2,
        color = is_taken and "#ffe0a0" or "#6a5840",
      })
    end
  end
  for index, node in ipairs(nodes()) do
    draw_node(atlas, node, positions[index], size)
  end
  local picked = nodes()[chart.pick(sheet, positions, size) or 0]
  local is_picked_again = picked and picked.id == selected_id and can_take(atlas, picked)
  selected_id = picked and picked.id or selected_id
  local node = defs.find("atlas_passive", selected_id)
  local is_taken = node and atlas.taken[node.id]
  local is_disabled = node
    and not (can_take(atlas, node) or is_taken and graph.can_refund(node.id, atlas.taken))
  local title, details = unpack(layout.rows(side, { 24, "*" }, 4))
  text.heading(
    title,
    "Points to spend: " .. atlas.points,
    { align = "center", color = atlas.points > 0 and theme.GOOD or theme.DIM }
  )
  if
    draw_details(details, card_of(node), node and (is_taken and "Refund" or "Learn"), is_disabled)
    or is_picked_again
  then
    ui.request(
      is_taken and "base_refund_atlas_passive" or "base_take_atlas_passive",
      { passive = selected_id }
    )
  end
end
