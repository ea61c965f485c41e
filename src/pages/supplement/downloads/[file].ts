import type { APIRoute, GetStaticPaths } from 'astro';
import { type Download, downloadsOf } from '../../../downloads/catalogue.ts';
import { currentSite } from '../../../site/context.ts';

export const getStaticPaths: GetStaticPaths = () =>
  downloadsOf(currentSite()).map((download) => ({ params: { file: download.file }, props: { ...download } }));

export const GET: APIRoute<Download> = ({ props }) => new Response(props.content() as string);
