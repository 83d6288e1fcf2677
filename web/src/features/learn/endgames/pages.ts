// The endgame trainer's pages, which are loaded when one of them is first opened.
export { DrillPage } from "./DrillPage";
export { DrillsPage } from "./DrillsPage";
