export async function compileBrand(_folder: string, _name: string) {}
