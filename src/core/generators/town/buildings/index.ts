export {
  type BuildingRoom,
  type BuildingSettings,
  type BuildingType,
  defineBuilding,
  keeperOf,
  ownRolesOf,
} from './define';
export { buildingOptions, furnishBuildings } from './furnish';
export { innerRoomAt, type Places, placesIn, roomsOfBuilding } from './places';
export { raiseBuilding, type Site, sizeOfBuilding } from './raise';
export { placesUpstairs, storey, type StoreyConfig, storeyConfig, storeysOf, type Upstairs } from './storey';
