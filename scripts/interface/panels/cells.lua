-- An item's cell in a grid, and the actions that the player can take on the item.

local cards = require("interface.cards")
local click_guard = require("interface.click_guard")
local defs = require("lib.defs")
local inventory_view = require("interface.inventory_view")
local item_info = require("gear.item_info")
local state = require("interface.state")
local theme = require("interface.theme")
local tooltip = require("interface.tooltip")
local widgets = require("interface.widgets")

local cells = {}

---The item that is selected in the forge.
---@type exile.Entity?
cells.forge_item = nil

---@class base.ItemAction
---@field name string
---@field request string
---@field disabled? boolean
---@field is_quick? boolean # A right click does it, if it is the item's first action.
---@field is_paid? boolean # It costs gold.
---@field warning? string # The player must confirm this first.

---The actions on an item that are possible where the hero stands, the likeliest first.
---@param view exile.Summary
---@param item exile.Possession
---@return base.ItemAction[]
function cells.actions(view, item)
  local definition = defs.find("item", item.id)
  local counter = view.shown.base_counter
  local roll = item.shown.roll
  if item.place == "stash" then
    return { { name = "Take", request = "base_fetch", is_quick = true } }
  elseif item.place == "bazaar" then
    local price = item.shown.base_sold_for or item_info.buy_price(definition, item.level, roll) * item.count
    local gold = inventory_view(view).counts["base:gold"] or 0
    local name = (item.shown.base_sold_for and "Buy back for " or "Buy for ") .. price
    return { { name = name, request = "base_buy", disabled = gold < price, is_quick = true, is_paid = true } }
  elseif item.place then
    return { { name = "Take off", request = "base_take_off", is_quick = true } }
  end
  local slot = definition and definition.slot
  local is_valuable = item_info.is_valuable(definition, roll)
  local actions = {}
  if counter == "stash" then
    actions[#actions + 1] = { name = "Store", request = "base_store", is_quick = true }
  elseif counter == "bazaar" then
    local name = "Sell for " .. item_info.sell_price(definition, item.level, roll) * item.count
    actions[#actions + 1] =
      { name = name, request = "base_sell", disabled = not definition, is_quick = not is_valuable }
  end
  if slot and slot ~= "map" then
    actions[#actions + 1] = { name = "Wear", request = "base_wear", is_quick = true }
  end
  local drop_warning = "What you drop is lost if you leave it behind."
  actions[#actions + 1] =
    { name = "Drop", request = "base_drop", warning = is_valuable and drop_warning or nil }
  if slot then
    local warning = ("It gives %d Dust. Only your last salvage can be undone."):format(
      item_info.salvage_dust(definition, roll, item.count)
    )
    actions[#actions + 1] =
      { name = "Salvage", request = "base_salvage", warning = is_valuable and warning or nil }
  end
  return actions
end

---Opens the question dialog, which runs `on_yes` if the player confirms.
---@param item exile.Possession
---@param verb string
---@param warning string
---@param from base.Box
---@param on_yes fun()
function cells.confirm(item, verb, warning, from, on_yes)
  state.open.question = {
    subject = item.name,
    color = cards.color(item),
    warning = warning,
    verb = verb,
    from = from,
    on_yes = on_yes,
  }
end

---An item's card, with what wearing it would change, and the card of the item that it would replace.
---@param view exile.Summary
---@param item exile.Possession
---@return base.Card
---@return base.Card?
function cells.compare(view, item)
  local inventory = inventory_view(view)
  local card = cards.item(item)
  local definition = defs.find("item", item.id)
  local sheet = view.shown.base_sheet
  local worn = inventory.replaces[item]
  if definition and definition.style and definition.style ~= sheet.style then
    card[#card + 1] =
      { text = "Wield it to fight as a " .. exile.get.style(definition.style).name, color = theme.GOLD }
  elseif inventory.upgrades[item] ~= nil then
    cards.add_comparison(card, sheet, worn and inventory.stats[worn] or {}, inventory.stats[item])
  end
  local worn_card = worn and cards.item(worn)
  if worn_card then
    table.insert(worn_card, { text = "You wear this", color = theme.GOLD, size = 12 })
  end
  return card, worn_card
end

---@param view exile.Summary
---@param item exile.Possession
---@param box base.Box
local function handle_pointer(view, item, box)
  local action = cells.actions(view, item)[1]
  if ui.is_hovered(box) and view.device ~= "touch" then
    local card, worn_card = cells.compare(view, item)
    if action.is_quick then
      local button = view.device == "mouse" and "Right button: " or "X: "
      card[#card + 1] = { text = button .. action.name, color = theme.DIM, size = 11 }
    end
    tooltip.show(box, card, worn_card)
  end
  local is_right_clicked = ui.is_right_clicked(box)
  if is_right_clicked and action.is_quick then
    ui.request(action.request, { item = item.item })
    -- The next item for sale moves into this cell, and a double click must not buy it too.
    if action.is_paid then
      click_guard.block(box)
    end
  elseif ui.is_clicked(box) or is_right_clicked then
    if view.shown.base_counter == "forge" then
      -- A finger cannot hover over the crafts, so a second tap brings back their descriptions.
      local is_put_back = view.device == "touch" and cells.forge_item == item.item
      cells.forge_item = not is_put_back and item.item or nil
    else
      state.open.item = item.item
      click_guard.block(box)
    end
  end
end

---@param view exile.Summary
---@param item exile.Possession?
---@param box base.Box
---@param caption string? The text of an empty cell.
function cells.draw(view, item, box, caption)
  local x, y = box.x + box.width / 2, box.y + box.height / 2
  if not item then
    widgets.fill(box, { color = "#07060890", border = "#2c2420" })
    if caption then
      ui.label({
        text = caption,
        x = x,
        y = y,
        size = 11,
        width = math.max(box.width - 4, 1),
        align = "center",
        color = "#5a5248",
      })
    end
    return
  end
  local definition = defs.find("item", item.id)
  local color = cards.color(item)
  local rarity = item_info.rarity(definition, item.shown.roll)
  local is_highlighted = ui.is_hovered(box)
    or view.shown.base_counter == "forge" and cells.forge_item == item.item
  widgets.fill(box, {
    color = "#0c0a0e",
    fade = theme.with_alpha(color, rarity == "normal" and 0.1 or 0.34),
    border = is_highlighted and "#ffffff" or theme.with_alpha(color, rarity == "normal" and 0.3 or 0.8),
  })
  if definition then
    ui.picture({
      model = definition.model,
      x = x,
      y = y,
      size = math.max(math.min(box.width, box.height) - 2, 1),
    })
  end
  local corner_text = nil
  if not definition then
    corner_text = "?"
  elseif definition.slot == "map" then
    corner_text = "T" .. item.level
  elseif item.count > 1 then
    corner_text = tostring(item.count)
  end
  if corner_text then
    ui.label({
      text = corner_text,
      x = box.x + box.width - 3,
      y = box.y + box.height - 8,
      size = 11,
      align = "right",
    })
  end
  if theme.rarity_mark(rarity) ~= "" then
    ui.label({
      text = theme.rarity_mark(rarity),
      x = box.x + 3,
      y = box.y + box.height - 8,
      size = 11,
      color = color,
    })
  end
  if inventory_view(view).upgrades[item] then
    ui.circle({
      x = box.x + box.width - 9,
      y = box.y + 10,
      radius = 7,
      corners = 3,
      turn = -90,
      color = "#b0ffc8",
      fade = "#30c060",
    })
  end
  handle_pointer(view, item, box)
end

return cells
