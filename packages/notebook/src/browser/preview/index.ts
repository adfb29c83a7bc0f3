// The live preview of a lesson that has a web page. It loads only for such a lesson.
export { LivePage } from "./live-page";
export { PreviewView } from "./preview-view";
