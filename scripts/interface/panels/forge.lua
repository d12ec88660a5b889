-- The forge, where crafts change an item that the hero wears or carries.

local actions = require("interface.panels.actions")
local buttons = require("interface.kit.buttons")
local cards = require("interface.cards")
local cells = require("interface.panels.cells")
local click_guard = require("interface.kit.click_guard")
local craft_info = require("gear.craft_info")
local defs = require("lib.defs")
local drag = require("interface.kit.drag")
local inventory_view = require("interface.inventory_view")
local item_info = require("gear.item_info")
local layout = require("interface.kit.layout")
local lazy = require("lib.lazy")
local modifiers = require("lib.modifiers")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")

local MIN_BUTTON_WIDTH = 100
local CRAFT_HEIGHT = 46
-- The most crafts that the empty anvil describes.
local MAX_DESCRIBED = 6

---The item that was last rerolled, until another craft is used. Rerolling it again needs no confirmation.
---@type exile.Entity?
local rerolled = nil

---The craft that waits for the player to choose a family.
---@type exile.Craft?
local choosing = nil

---@type fun(): exile.Craft[]
local crafts = lazy(function()
  return defs.sort_by(defs.list("craft"), "order")
end)

---@param craft exile.Craft
---@param item exile.Possession
---@param button base.Box
local function request_craft(craft, item, button)
  if craft.chooses then
    choosing = choosing ~= craft and craft or nil
    return
  end
  choosing = nil
  -- A craft that needs only some affix to work on is one that may take affixes away.
  local is_risky = craft.needs == "affix"
  local function send()
    rerolled = is_risky and item.item or nil
    ui.request("base_craft", { craft = craft.id, item = item.item })
  end
  local is_valuable = item.place ~= nil or item_info.is_valuable(defs.find("item", item.id), item.shown.roll)
  if craft.seals or is_risky and is_valuable and rerolled ~= item.item then
    actions.confirm(item, craft.name, craft.about .. " That cannot be undone.", button, send)
  else
    send()
  end
end

---What a craft could add from a family, or take away.
---@param craft exile.Craft
---@param item exile.Possession
---@param family exile.AffixFamily
---@return base.Card
local function family_card(craft, item, family)
  local affixes = item.shown.roll and item.shown.roll.affixes or {}
  if craft.chooses == "absent" then
    local addable = craft_info.addable(exile.get.item(item.id), item.level, affixes, family.id)
    affixes = {}
    for index, affix in ipairs(addable) do
      affixes[index] = { id = affix.id, tier = craft_info.max_tier(affix, item.level), luck = 1 }
    end
  end
  local card = {
    { text = family.name },
    {
      text = craft.chooses == "absent" and "Adds one of these, at best:" or "Removes one of these:",
      color = theme.DIM,
    },
  }
  for _, rolled in ipairs(affixes) do
    local affix, modifier = item_info.affix(rolled), item_info.affix_modifier(rolled)
    local line = affix and modifier and affix.family == family.id and modifiers.line(modifier)
    card[#card + 1] = line and { text = line, color = theme.RARITY.magic, size = 12 } or nil
  end
  return card
end

---@param box base.Box
---@param craft exile.Craft
---@param item exile.Possession
local function draw_families(box, craft, item)
  local families = craft_info.families(craft, exile.get.item(item.id), item.level, item.shown.roll)
  local title, body = unpack(layout.rows(box, { 26, "*" }, 2))
  text.heading(title, "Choose a kind of affix", { size = 15, align = "center" })
  scroll.list(
    "families",
    body,
    math.ceil((#families + 1) / 2),
    { height = layout.target(34) },
    function(row, number)
      for column, cell in ipairs(layout.columns(row, 2, 4)) do
        local index = 2 * number + column - 2
        local family = families[index]
        if family and click_guard.button(cell, family.name, { size = 13, color = theme.RARITY.magic }) then
          ui.request("base_craft", { craft = craft.id, item = item.item, family = family.id })
          choosing = nil
        elseif family and ui.is_hovered(cell) then
          tooltip.show(cell, family_card(craft, item, family))
        elseif index == #families + 1 and buttons.button(cell, "Cancel", { size = 13 }) then
          choosing = nil
        end
      end
    end
  )
end

---@param view exile.Summary
---@param button base.Box
---@param craft exile.Craft
---@param item exile.Possession?
local function draw_craft(view, button, craft, item)
  local currency = exile.get.item(craft.currency)
  local refusal = item and craft_info.refusal(craft, defs.find("item", item.id), item.level, item.shown.roll)
  refusal = refusal or item and item.shown.base_locked and craft.needs == "affix" and item_info.LOCKED or nil
  local can_afford = (inventory_view(view).counts[craft.currency] or 0) >= craft.cost
  local is_enabled = item ~= nil and not refusal and can_afford
  local is_asked_why = screen.is_touch and not is_enabled and ui.is_clicked(button)
  if click_guard.button(button, "", { disabled = not is_enabled, selected = is_enabled }) and item then
    request_craft(craft, item, button)
  end
  local name, cost = unpack(layout.rows(layout.inset(button, 6, 5), 2, 0))
  text.label(
    name,
    craft.name,
    { face = "display", align = "center", color = is_enabled and theme.TEXT or theme.DIM }
  )
  text.label(
    cost,
    craft.cost .. " " .. currency.name,
    { size = 11, align = "center", color = can_afford and currency.color or "#b06860" }
  )
  local card = {
    { text = craft.name },
    { text = craft.about },
    { text = ("Uses %d potential"):format(craft.potential), color = theme.DIM },
    refusal and { text = refusal, color = theme.BAD } or nil,
  }
  if is_asked_why then
    tooltip.pin(card)
  elseif ui.is_hovered(button) then
    tooltip.show(button, card)
  end
end

---@param view exile.Summary
---@param row base.Box
---@param number integer
---@param item exile.Possession?
local function draw_craft_row(view, row, number, item)
  for column, cell in ipairs(layout.columns(row, 2, 4)) do
    local craft = crafts()[2 * number + column - 2]
    if craft then
      local icon, button = unpack(layout.columns(cell, { 38, "*" }, 2))
      skin.icon(icon, exile.get.item(craft.currency).model)
      draw_craft(view, button, craft, item)
    end
  end
end

---What the anvil shows while no item is on it.
---@return base.Card
local function forge_help()
  local card = {
    { text = "Choose an item" },
    { text = "Click or drag here something that you wear or carry." },
  }
  for index = 1, math.min(#crafts(), MAX_DESCRIBED) do
    local craft = crafts()[index]
    local line = "[gold]" .. ui.translate(craft.name) .. "[/] " .. ui.translate(craft.about)
    card[#card + 1] = { text = line, literal = true, rich = true, color = theme.DIM, size = 12 }
  end
  return card
end

---A small screen has no other place for what is worn.
---@param view exile.Summary
---@param box base.Box
local function draw_worn(view, box)
  local places = inventory_view(view).places
  buttons.paged_row("forge_worn", box, item_info.worn_places(), 34, function(cell, place)
    cells.draw(view, (places[place.name] or {})[1], layout.centered(cell.width, cell.width, cell))
  end)
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local is_tall = box.height > 500
  local top, anvil, row = unpack(layout.rows(box, {
    is_tall and 84 or layout.target(40),
    "*",
    is_tall and math.min(math.ceil(#crafts() / 2), 3) * (CRAFT_HEIGHT + 4) - 4 or 46,
  }, 4))
  local selected = nil
  for _, item in ipairs(view.items) do
    selected = item.item == cells.forge_item and item or selected
  end
  if rerolled ~= cells.forge_item then
    rerolled = nil
  end
  if is_tall then
    local x, y = layout.middle(top)
    ui.circle({ x = x, y = y, radius = 46, color = "#e0501870", fade = "#e0501800" })
    skin.icon(
      layout.inset(top, 4),
      selected and defs.find("item", selected.id) and exile.get.item(selected.id).model or "anvil"
    )
  else
    draw_worn(view, top)
  end
  local definition = selected and defs.find("item", selected.id)
  if
    selected
    and choosing
    and not craft_info.refusal(choosing, definition, selected.level, selected.shown.roll)
  then
    draw_families(anvil, choosing, selected)
  else
    choosing = nil
    tooltip.draw_card(anvil, selected and cards.item(selected) or forge_help())
  end
  if is_tall then
    scroll.list("crafts", row, math.ceil(#crafts() / 2), { height = CRAFT_HEIGHT }, function(line, number)
      draw_craft_row(view, line, number, selected)
    end)
  else
    buttons.paged_row("crafts", row, crafts(), MIN_BUTTON_WIDTH, function(button, craft)
      draw_craft(view, button, craft, selected)
    end)
  end
  local dropped = drag.dropped(box)
  cells.forge_item = type(dropped) == "table" and dropped.item or cells.forge_item
end
